"""From a report or a log to a repro: try, match, new and reduce."""
