"""One module for each file format. The reader finds them here, and imports them all, so keep imports light.

Each has `recognises(data) -> bool` and `read(path, data, options) -> list[Sheet]`.
What none recognises goes to `text`.
"""
