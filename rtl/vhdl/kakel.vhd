-- Kakel for VHDL-93 and VHDL-2008: a component for each Verilog module that a design of your own
-- would use, and functions that build register values from kakel_defs. See docs/embedding.md.
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.kakel_defs.all;

package kakel is
    subtype kakel_word is std_logic_vector(31 downto 0);
    subtype kakel_address is std_logic_vector(19 downto 2);

    -- A byte offset, such as GPU_DISPLAY, as bus_address wants it.
    function word_address(offset : natural) return kakel_address;
    -- A word that is 0 but for one field; OR them together. The value is cut to the field's width,
    -- and may be negative.
    function field(bits : kakel_field; value : integer) return kakel_word;
    function field_of(bits : kakel_field; word : kakel_word) return natural;

    component kakel_gpu
        generic (
            MAP_BYTES    : integer := PROFILE_SMALL_MAP_BYTES;
            TILE_BYTES   : integer := PROFILE_SMALL_TILE_BYTES;
            SPRITE_BYTES : integer := PROFILE_SMALL_SPRITE_BYTES;
            LAYERS       : integer := GPU_LAYER_COUNT;
            SPRITES      : integer := GPU_SPRITE_COUNT;
            HAS_COPPER, HAS_PERSPECTIVE, HAS_WARP, HAS_SPRITE_KINDS : integer := 1;
            HAS_BLENDING, HAS_WINDOWS, HAS_COLLISIONS, HAS_BLITTER  : integer := 1;
            MAP_FILE, TILE_FILE, SPRITE_FILE, PALETTE_FILE          : string  := ""
        );
        port (
            clk, rst       : in  std_logic;
            dac_bits       : in  std_logic_vector(11 downto 0);
            bus_valid      : in  std_logic;
            bus_address    : in  std_logic_vector(19 downto 2);
            bus_write_mask : in  std_logic_vector(3 downto 0);
            bus_write_data : in  std_logic_vector(31 downto 0);
            bus_ready      : out std_logic;
            bus_read_data  : out std_logic_vector(31 downto 0);
            irq            : out std_logic;
            vga_red, vga_green, vga_blue          : out std_logic_vector(7 downto 0);
            vga_hsync_n, vga_vsync_n, vga_visible : out std_logic
        );
    end component;

    component kakel_wishbone
        port (
            clk, rst              : in  std_logic;
            wb_cyc, wb_stb, wb_we : in  std_logic;
            wb_adr                : in  std_logic_vector(19 downto 2);
            wb_sel                : in  std_logic_vector(3 downto 0);
            wb_dat_w              : in  std_logic_vector(31 downto 0);
            wb_dat_r              : out std_logic_vector(31 downto 0);
            wb_ack, wb_stall      : out std_logic;
            bus_valid             : out std_logic;
            bus_address           : out std_logic_vector(19 downto 2);
            bus_write_mask        : out std_logic_vector(3 downto 0);
            bus_write_data        : out std_logic_vector(31 downto 0);
            bus_ready             : in  std_logic;
            bus_read_data         : in  std_logic_vector(31 downto 0)
        );
    end component;

    component kakel_axi4_lite
        port (
            clk, rst                     : in  std_logic;
            s_axi_awaddr, s_axi_araddr   : in  std_logic_vector(19 downto 0);
            s_axi_awvalid, s_axi_arvalid : in  std_logic;
            s_axi_awready, s_axi_arready : out std_logic;
            s_axi_wvalid                 : in  std_logic;
            s_axi_wready                 : out std_logic;
            s_axi_wdata                  : in  std_logic_vector(31 downto 0);
            s_axi_wstrb                  : in  std_logic_vector(3 downto 0);
            s_axi_bvalid, s_axi_rvalid   : out std_logic;
            s_axi_bready, s_axi_rready   : in  std_logic;
            s_axi_bresp, s_axi_rresp     : out std_logic_vector(1 downto 0);
            s_axi_rdata                  : out std_logic_vector(31 downto 0);
            bus_valid                    : out std_logic;
            bus_address                  : out std_logic_vector(19 downto 2);
            bus_write_mask               : out std_logic_vector(3 downto 0);
            bus_write_data               : out std_logic_vector(31 downto 0);
            bus_ready                    : in  std_logic;
            bus_read_data                : in  std_logic_vector(31 downto 0)
        );
    end component;

    component kakel_simple_port
        generic (
            WIDTH : integer := 8
        );
        port (
            port_clk, port_rst   : in  std_logic;
            port_register        : in  std_logic_vector(2 downto 0);
            port_write           : in  std_logic;
            port_write_data      : in  std_logic_vector(WIDTH - 1 downto 0);
            port_read_data       : out std_logic_vector(WIDTH - 1 downto 0);
            port_busy, port_lost : out std_logic;
            port_irq             : out std_logic;
            clk, rst             : in  std_logic;
            bus_valid            : out std_logic;
            bus_address          : out std_logic_vector(19 downto 2);
            bus_write_mask       : out std_logic_vector(3 downto 0);
            bus_write_data       : out std_logic_vector(31 downto 0);
            bus_ready            : in  std_logic;
            bus_read_data        : in  std_logic_vector(31 downto 0);
            irq                  : in  std_logic
        );
    end component;
end package;

package body kakel is
    function word_address(offset : natural) return kakel_address is
    begin
        return std_logic_vector(to_unsigned(offset / 4, kakel_address'length));
    end function;

    function field(bits : kakel_field; value : integer) return kakel_word is
        constant whole : kakel_word := std_logic_vector(to_signed(value, 32));
        variable word  : kakel_word := (others => '0');
    begin
        word(bits.msb downto bits.lsb) := whole(bits.msb - bits.lsb downto 0);
        return word;
    end function;

    function field_of(bits : kakel_field; word : kakel_word) return natural is
    begin
        return to_integer(unsigned(word(bits.msb downto bits.lsb)));
    end function;
end package body;
