use rule compute_dataset as compute_le_her with:
    wildcard_constraints:
        dataset=datasets_of("le_her"),
