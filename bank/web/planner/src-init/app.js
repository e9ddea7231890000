// The page's entry point. It may import other modules of this folder.
