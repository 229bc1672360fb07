# Needs the `slurm` extra. docs/clusters.md says how to use it.
executor: slurm
jobs: 100
# The default, sacct, waits for ever on a cluster without accounting.
slurm-status-command: squeue
# No job asks for more cores than this. Lower it to the size of your nodes.
max-threads: 16
# For jobs that state no needs of their own. Gale's do: up to 21 GB, for a column of 40 cards.
default-resources:
  mem_mb: 2000
  runtime: 30
  # slurm_account: ...
  # slurm_partition: ...
# A lost job costs only itself, and the next run takes it up again.
keep-going: true
rerun-incomplete: true
latency-wait: 60
