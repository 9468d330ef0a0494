self-hosted-runner:
  labels: [v100]
