# Usage: vivado -mode batch -source batch.tcl -tclargs BOARD
# Makes kakel.bit in the current folder, from the memory images there.
source [file join [file dirname [info script]] project.tcl]

set name [lindex $argv 0]
set folder [pwd]/vivado
file delete -force $folder
kakel::make_project $name $folder [pwd]

proc finish_run {run} {
    wait_on_run $run
    if {[get_property PROGRESS [get_runs $run]] ne "100%"} {
        error "Vivado's $run failed; see $::folder/kakel.runs/$run/runme.log"
    }
}

launch_runs synth_1
finish_run synth_1
launch_runs impl_1 -to_step write_bitstream
finish_run impl_1
file copy -force $folder/kakel.runs/impl_1/[dict get [kakel::board $name] top].bit kakel.bit
