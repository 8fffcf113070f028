# Turns Yosys's JSON for a Verilog module into a VHDL entity with the same interface, and a top that
# binds the package's component to it. GHDL refuses any difference in names, directions or widths,
# and the entity asserts each generic's value. $generics is the instance's generic map, if any.
def port_type:
    if (.bits | length) == 1 then "std_logic"
    else "std_logic_vector(\((.offset // 0) + (.bits | length) - 1) downto \(.offset // 0))" end;
def is_integer: test("^[01]{32}$");
def literal:
    if is_integer then reduce (explode[] - 48) as $bit (0; 2 * . + $bit) | tostring
    elif test("^0*$|^ $") then "\"\""
    else tojson end;
def generic_type: if is_integer then "integer" else "string" end;
def list(declaration): map("\(.key) : \(.value | declaration)") | join("; ");

.modules[$top]
| (.ports | to_entries) as $ports
| (.parameter_default_values // {} | to_entries) as $parameters
| "library ieee; use ieee.std_logic_1164.all;" as $libraries
| $libraries,
  "entity \($top) is",
  ($parameters | select(length > 0) | "generic (\(list(generic_type)));"),
  "port (\($ports | list("\(.direction | rtrimstr("put")) \(port_type)")));",
  "end entity;",
  "architecture mirror of \($top) is begin",
  ($parameters[]
   | "assert \(.key) = \(.value | literal) report \"\(.key) differs\" severity failure;"),
  "assert false report \"bound\" severity note;",
  "end architecture;",
  "\($libraries) use work.kakel.all;",
  "entity top is end entity;",
  "architecture bench of top is",
  ($ports[] | "signal \(.key) : \(.value | port_type);"),
  "for core : \($top) use entity work.\($top);",
  "begin",
  "core : \($top) \($generics) port map (\($ports | map("\(.key) => \(.key)") | join(", ")));",
  "end architecture;"
