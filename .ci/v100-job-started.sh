#!/usr/bin/env bash
# A self-hosted runner's ACTIONS_RUNNER_HOOK_JOB_STARTED, copied to outside its work folder.
# A fork's pull request can name any runner in a workflow of its own. This fails such a job
# before its first step.
case "${GITHUB_EVENT_NAME:-} ${GITHUB_REF:-}" in
"schedule refs/heads/main" | "workflow_dispatch refs/heads/main") ;;
*)
    echo "This runner takes only scheduled and manual jobs from main." >&2
    exit 1
    ;;
esac
