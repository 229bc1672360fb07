# `snakemake --lint` asks every rule for an environment. A plain run ignores it, and uses the Python that started it.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - pip
  - pip:
      - ../..
