# Reads sorted lines of "KIND FILE LINE NAME COUNT", and judges them as report.sh says. Bits that
# never toggled are listed in the file `untoggled`.
function read_source(file,    number, text) {
    while ((getline text < file) > 0)
        if (++number && text ~ /\/\/ not covered: [^ ]/)
            excused[file ":" number] = 0
    close(file)
    seen[file] = 1
}

function complain(text) {
    print text
    failed = 1
}

function summarise(kind, title) {
    if (!total[kind])
        complain("nothing was counted for: " title)
    printf "  %-28s %5d of %5d", title, hits[kind], total[kind]
    if (kind == "toggle") print "; the rest are in " untoggled
    else print "; " excluded[kind] + 0 " excluded"
}

!($2 in seen) { read_source($2) }

{
    point = $1 " " $2 ":" $3 " " $4
    if (!(point in ran))
        points[++count] = point
    ran[point] = ran[point] || $5 > 0
}

END {
    printf "" > untoggled
    for (i = 1; i <= count; i++) {
        split(points[i], part, "[ @]")
        kind = part[1]; place = part[2]; name = part[3]
        total[kind]++
        if (ran[points[i]]) hits[kind]++
        else if (kind == "toggle") print place ": " name > untoggled
        else if (place in excused) { excluded[kind]++; excused[place]++ }
        else complain(place ": this " name " never ran")
    }
    for (place in excused)
        if (!excused[place])
            complain(place ": is marked as not covered, but nothing there was missed")
    summarise("rtl", "RTL blocks and branches run")
    summarise("model", "Model lines run")
    summarise("toggle", "RTL bits toggled both ways")
    exit failed
}
