-- Runs examples/vhdl_sprite for some 200 of gpu_recorder's frames, in which it meets every wall.
library ieee;
use ieee.std_logic_1164.all;

entity vhdl_sprite_bench is
end entity;

architecture bench of vhdl_sprite_bench is
    signal clk : std_logic := '0';
    signal rst : std_logic := '1';
begin
    example : entity work.vhdl_sprite port map (clk => clk, rst => rst);

    clk <= not clk after 10 ns when now < 12 ms;
    rst <= '0' after 20 ns;
end architecture;
