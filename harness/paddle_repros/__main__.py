from paddle_repros.cli import main

main()
