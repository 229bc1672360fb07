"""Why a number is wrong, where there is evidence."""
