usage:
  mandatory-flags:
    desc: No flag is needed. The deludo package must be installed beside Snakemake, with `pip install .` in a clone.
  software-stack-deployment:
    conda: false
    apptainer: false
    apptainer+conda: false
  report: true
