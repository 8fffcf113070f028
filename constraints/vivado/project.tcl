# The Vivado project, for a person at the console and for `make bitstream` alike.
source [file join [file dirname [info script]] images.tcl]

# The Artix boards of mk/boards.mk: for each name, its top, profile, pins and part.
proc kakel::boards {} {
    set boards {}
    set rows [regexp -all -inline -line {^board\.(\S+) +:= (xc7 .*)$} [read_file mk/boards.mk]]
    foreach {-> name row} $rows {
        lassign $row family top profile dac luts ffs kib dsps pins part
        dict set boards $name [dict create top $top profile $profile pins $pins part $part]
    }
    return $boards
}

proc kakel::list_boards {} {
    return "Vivado builds for [join [lsort [dict keys [boards]]] {, }]."
}

proc kakel::board {name} {
    if {![dict exists [boards] $name]} {
        error "There is no Artix board '$name'. [list_boards]"
    }
    return [dict get [boards] $name]
}

# Vivado takes a file argument as a list, so each path is wrapped in one: it may hold spaces.
proc kakel::make_project {name folder image_folder} {
    variable root
    variable memories
    set board [board $name]
    create_project kakel $folder -part [dict get $board part]
    set sources [get_filesets sources_1]

    foreach subfolder {rtl rtl/gpu rtl/soc rtl/boards} {
        add_files -norecurse -fileset $sources [lsort [glob -directory $root/$subfolder *.v *.vh]]
    }
    set_property include_dirs [list $root/rtl] $sources
    set_property top [dict get $board top] $sources
    add_files -norecurse -fileset constrs_1 [list $root/constraints/[dict get $board pins]]

    # $readmemh finds a project's memory file by its bare name, so no path goes into a parameter.
    set parameters [list PROFILE=[constant PROFILE_[dict get $board profile]]]
    dict for {memory parameter} $memories {
        add_files -norecurse -fileset $sources [list $image_folder/$memory.mem]
        lappend parameters $parameter=$memory.mem
    }
    set_property file_type {Memory File} [get_files *.mem]
    set_property generic $parameters $sources
    # "Could not open $readmem data file" would be a warning, and then a black screen.
    set_msg_config -id {Synth 8-4445} -new_severity ERROR

    set check $root/constraints/vivado/check_timing.tcl
    add_files -norecurse -fileset utils_1 [list $check]
    set_property STEPS.ROUTE_DESIGN.TCL.POST $check [get_runs impl_1]
}

proc kakel::make_demo_project {name} {
    variable root
    set profile [dict get [board $name] profile]
    set folder $root/vivado/$name
    if {[file exists $folder/kakel.xpr]} {
        error "$folder/kakel.xpr is there already. Open it, or delete its folder to start afresh."
    }
    unpack_images $profile $folder/images
    make_project $name $folder $folder/images
    puts "The project is ready in $folder. Now choose Generate Bitstream."
}
