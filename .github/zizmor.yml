rules:
  unpinned-uses:
    config:
      policies:
        actions/*: ref-pin # GitHub's own, which the runner is trusted with already
  self-repository:
    disable: true # actionlint refuses the `$/` that it asks for
