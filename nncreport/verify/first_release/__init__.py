"""What release 1.0.0 wrote, frozen, so that its reports can be told from edited ones. They carry no seal."""
