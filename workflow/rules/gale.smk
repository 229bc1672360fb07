use rule compute_dataset as compute_gale with:
    wildcard_constraints:
        dataset=datasets_of("gale"),
