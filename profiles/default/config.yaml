# Snakemake looks for this beside the Snakefile. What a killed run left unfinished is simply done again.
rerun-incomplete: true
