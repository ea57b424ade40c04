"""Reading files of old scores. `files.read_file` is the way in."""
