from nncreport.cli.main import main

main()
