# Vivado runs this after routing. Left alone, it would write a bitstream that misses its timing.
report_timing_summary -file [file join [pwd] timing.txt]

set paths [get_timing_paths -delay_type min_max]
if {[llength $paths] == 0} {
    error "Timing was not checked: no path has a clock constraint"
}
foreach path $paths {
    set slack [get_property SLACK $path]
    if {$slack < 0} {
        error "Timing failed: the worst slack is $slack ns. See [file join [pwd] timing.txt]"
    }
}
