-- Stands in for kakel_gpu, since GHDL cannot run Verilog. It takes writes after random stalls,
-- holds the master to the handshake, and ends a short frame now and then. It prints "ADDRESS DATA"
-- for each write and "irq" for each frame, for tests/embed_test.c to replay on the RTL.
library ieee;
use ieee.std_logic_1164.all;
use ieee.math_real.uniform;
use std.textio.all;
use work.kakel_defs.all;
use work.kakel.all;

entity kakel_gpu is
    generic (
        MAP_BYTES, TILE_BYTES, SPRITE_BYTES, LAYERS, SPRITES    : integer;
        HAS_COPPER, HAS_PERSPECTIVE, HAS_WARP, HAS_SPRITE_KINDS : integer;
        HAS_BLENDING, HAS_WINDOWS, HAS_COLLISIONS, HAS_BLITTER  : integer;
        MAP_FILE, TILE_FILE, SPRITE_FILE, PALETTE_FILE          : string
    );
    port (
        clk, rst, bus_valid : in  std_logic;
        dac_bits            : in  std_logic_vector(11 downto 0);
        bus_address         : in  kakel_address;
        bus_write_mask      : in  std_logic_vector(3 downto 0);
        bus_write_data      : in  kakel_word;
        bus_ready, irq      : out std_logic := '0';
        bus_read_data       : out kakel_word;
        vga_red, vga_green, vga_blue          : out std_logic_vector(7 downto 0);
        vga_hsync_n, vga_vsync_n, vga_visible : out std_logic
    );
end entity;

architecture recorder of kakel_gpu is
    constant FRAME_CLOCKS : natural := 3000;
begin
    process (clk)
        variable seed_1, seed_2 : positive := 1;
        variable chance         : real;
        variable clock          : natural := 0;
        variable waiting        : boolean := false;
        variable held           : std_logic_vector(49 downto 0);
    begin
        if rising_edge(clk) and rst = '0' then
            assert not waiting or (bus_valid = '1' and held = bus_address & bus_write_data)
                report "an access changed before bus_ready" severity failure;
            held    := bus_address & bus_write_data;
            waiting := bus_valid = '1' and bus_ready = '0';

            uniform(seed_1, seed_2, chance);
            bus_ready <= '1' when waiting and chance < 0.5 else '0';
            if bus_ready = '1' then
                assert bus_write_mask = "1111" report "not a whole word's write" severity failure;
                write(output,
                      to_hstring(bus_address & "00") & " " & to_hstring(bus_write_data) & LF);
                if bus_address = word_address(GPU_EVENTS) and
                   field_of(GPU_EVENTS_VBLANK, bus_write_data) = 1 then
                    irq <= '0';
                end if;
            end if;

            clock := clock + 1;
            if clock mod FRAME_CLOCKS = 0 then
                write(output, "irq" & LF);
                irq <= '1';
            end if;
        end if;
    end process;
end architecture;
