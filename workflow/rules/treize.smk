use rule compute_dataset as compute_treize with:
    wildcard_constraints:
        dataset=datasets_of("treize"),
