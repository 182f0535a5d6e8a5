"""The playground, the docs page and the embeddable element: static files, served as they are."""
