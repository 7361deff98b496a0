from nncreport.apps.cli.main import main

main()
