"""What is kept on disk: the journal, hand files, presets and exports."""
