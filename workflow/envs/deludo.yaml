# Only for `--software-deployment-method conda` in a checkout; a plain run uses the Python that started it.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - pip
  - pip:
      - ../..
