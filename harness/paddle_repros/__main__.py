from paddle_repros.cli.app import main

main()
