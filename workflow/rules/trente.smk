use rule compute_dataset as compute_trente with:
    wildcard_constraints:
        dataset=datasets_of("trente"),
