# Makes a Vivado project with a demo inside, and needs no other tool. In Vivado's Tcl console:
#
#     set kakel_board basys3
#     source {C:/kakel/constraints/vivado.tcl}
source [file join [file dirname [info script]] vivado project.tcl]

if {![info exists kakel_board]} {
    error "First choose a board, such as: set kakel_board basys3\n[kakel::list_boards]"
}
kakel::make_demo_project $kakel_board
