"""One module for each file format. The reader finds them here, and imports them all, so keep imports light.

Each has `recognises(data) -> bool`. A format of tables has `read(path, data, options) -> list[Sheet]`, and
one of documents `blocks(data, options) -> list[Block]`. What none recognises goes to `text`, or to
`markdown` or `plain` if it is a document.
"""
