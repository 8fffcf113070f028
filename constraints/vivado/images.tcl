# Unpacks the memory images of constraints/images/. It uses no command of Vivado's.
namespace eval kakel {
    variable root [file dirname [file dirname [file dirname [file normalize [info script]]]]]
    variable image_heading "Kakel memory image, format 1"
    # Each memory, and the top's parameter that names its file.
    variable memories {
        ram INIT_FILE  map MAP_FILE  tile TILE_FILE  sprite SPRITE_FILE  palette PALETTE_FILE
    }
}

# The text of a file of Kakel's. Tcl turns CRLF into LF as it reads.
proc kakel::read_file {name} {
    variable root
    set path [file join $root $name]
    if {![file isfile $path]} {
        error "$path is missing; unpack the whole of Kakel again"
    }
    set file [open $path]
    set text [read $file]
    close $file
    return $text
}

proc kakel::constant {name} {
    if {![regexp -line -nocase "^`define $name (\\d+)$" [read_file rtl/kakel_defs.vh] -> value]} {
        error "rtl/kakel_defs.vh does not define $name"
    }
    return $value
}

proc kakel::memory_words {profile memory} {
    if {$memory eq "palette"} {
        return [constant GPU_COLOUR_COUNT]
    }
    return [expr {[constant PROFILE_${profile}_${memory}_BYTES] / 4}]
}

# After its heading, each line of an image is a word and, if it repeats, how many times it comes.
proc kakel::unpack_image {profile memory} {
    variable image_heading
    set name constraints/images/$profile/$memory.txt
    set lines [lassign [split [string trimright [read_file $name]] \n] heading]
    if {$heading ne $image_heading} {
        error "$name does not begin with '$image_heading'"
    }
    set wanted [memory_words $profile $memory]
    set found 0
    set text ""
    set number 1
    foreach line $lines {
        incr number
        if {![regexp {^([0-9a-f]{8})(?: ([1-9]\d*))?$} $line -> word count]} {
            error "$name is damaged at line $number"
        }
        if {$count eq ""} {
            set count 1
        }
        if {[incr found $count] <= $wanted} {
            append text [string repeat $word\n $count]
        }
    }
    if {$found != $wanted} {
        error "$name has $found words, and the $profile profile needs $wanted"
    }
    return $text
}

# Writes ram.mem and the rest into the folder, or nothing if one image is bad.
proc kakel::unpack_images {profile folder} {
    variable memories
    foreach memory [dict keys $memories] {
        dict set texts $memory [unpack_image $profile $memory]
    }
    file mkdir $folder
    dict for {memory text} $texts {
        set file [open [file join $folder $memory.mem] wb]
        puts -nonewline $file $text
        close $file
    }
}
