from training.puzzles.command import main

main()
