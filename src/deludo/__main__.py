from deludo.cli import main

main(prog_name="deludo")
