use rule compute_dataset as compute_pharaon with:
    wildcard_constraints:
        dataset=datasets_of("pharaon"),
