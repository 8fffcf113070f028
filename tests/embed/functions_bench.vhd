-- The functions of the package kakel, on values worked out by hand.
library ieee;
use ieee.std_logic_1164.all;
use work.kakel_defs.all;
use work.kakel.all;

entity functions_bench is
end entity;

architecture bench of functions_bench is
begin
    assert word_address(GPU_SPRITE_MEMORY + 4) = "11" & x"0001" severity failure;
    assert field(GPU_SPRITE_POSITION_Y, -2) = x"0ffe0000" severity failure;
    assert field(GPU_SPRITE_SIZE_WIDTH, 1025) = x"00000001" severity failure;
    assert field(GPU_COLOUR_ALPHA, 255) = x"ff000000" severity failure;
    assert field_of(GPU_RANGE_END, x"fd23ffff") = 16#123# severity failure;
end architecture;
