"""The datasets in the forms that other programs take."""
