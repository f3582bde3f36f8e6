from peip_app.cli import main

main()
