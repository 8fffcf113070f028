-- A fish that bounces round the screen at 320x240, on the minimal GPU. A counter steps through a
-- list of bus writes: the first set the scene up, and the last three repeat at each vertical blank.
library ieee;
use ieee.std_logic_1164.all;
use work.kakel_defs.all;
use work.kakel.all;

entity vhdl_sprite is
    port (
        clk, rst            : in  std_logic;  -- 50 MHz; reset is high, and synchronous
        vga_r, vga_g, vga_b : out std_logic_vector(3 downto 0);
        vga_hs, vga_vs      : out std_logic
    );
end entity;

architecture rtl of vhdl_sprite is
    constant SIDE  : natural := 16;  -- of the sprite, in pixels
    constant SPEED : natural := 2;   -- pixels a frame

    type picture is array (0 to SIDE - 1) of string(1 to SIDE);
    constant FISH : picture := (
        "......XXX.......",
        ".......XXXX.....",
        ".......XXXXX....",
        "X.....XXXXXXX...",
        "XX...XXXXXXXXX..",
        "XXX.XXXXXXX..XX.",
        "XXXXXXXXXXX..XXX",
        ".XXXXXXXXXXXXXXX",
        ".XXXXXXX.XXXXX..",
        "XXXXXXX.XXXXXXXX",
        "XXX.XXXX.XXXXXX.",
        "XX...XXXXXXXXX..",
        "X.....XXXXXXX...",
        "........XXX.....",
        ".......XXX......",
        ".......X........");

    -- A word for each line, at 1 bit a pixel. The leftmost pixel is bit 0.
    type words is array (0 to SIDE - 1) of kakel_word;
    function pack(art : picture) return words is
        variable lines : words := (others => (others => '0'));
    begin
        for y in art'range loop
            for x in 0 to SIDE - 1 loop
                if art(y)(x + 1) = 'X' then
                    lines(y)(x) := '1';
                end if;
            end loop;
        end loop;
        return lines;
    end function;
    constant TEXELS : words := pack(FISH);

    constant HIDE_SPRITES : natural := 0;
    constant LOAD_TEXELS  : natural := HIDE_SPRITES + GPU_SPRITE_COUNT;
    constant SET_UP       : natural := LOAD_TEXELS + SIDE;
    constant EACH_FRAME   : natural := SET_UP + 6;
    constant IDLE         : natural := EACH_FRAME + 3;

    subtype coordinate is natural range 0 to 511;

    signal step              : natural range 0 to IDLE;
    signal x, y              : coordinate;
    signal going_left        : boolean;
    signal going_up          : boolean;
    signal orientation       : natural range 0 to 7;
    signal offset            : natural range 0 to 2 ** 20 - 1;
    signal address           : kakel_address;
    signal data              : kakel_word;
    signal valid, ready, irq : std_logic;
    signal red, green, blue  : std_logic_vector(7 downto 0);
begin
    gpu : kakel_gpu
        generic map (
            LAYERS => 2, HAS_COPPER => 0, HAS_PERSPECTIVE => 0, HAS_WARP => 0,
            HAS_SPRITE_KINDS => 0, HAS_BLENDING => 0, HAS_WINDOWS => 0, HAS_COLLISIONS => 0,
            HAS_BLITTER => 0)
        port map (
            clk => clk, rst => rst, dac_bits => x"444",
            bus_valid => valid, bus_address => address, bus_write_mask => "1111",
            bus_write_data => data, bus_ready => ready, bus_read_data => open, irq => irq,
            vga_red => red, vga_green => green, vga_blue => blue,
            vga_hsync_n => vga_hs, vga_vsync_n => vga_vs, vga_visible => open);

    vga_r <= red(7 downto 4);
    vga_g <= green(7 downto 4);
    vga_b <= blue(7 downto 4);

    valid       <= '1' when step /= IDLE and rst = '0' else '0';
    address     <= word_address(offset);
    orientation <= GPU_FLIP_X when going_left else 0;

    list : process (step, x, y, orientation)
    begin
        case step is
            when HIDE_SPRITES to LOAD_TEXELS - 1 =>
                offset <= GPU_SPRITE_TABLE + step * GPU_SPRITE_BYTES + GPU_SPRITE_SIZE;
                data   <= x"00000000";
            when LOAD_TEXELS to SET_UP - 1 =>
                offset <= GPU_SPRITE_MEMORY + 4 * (step - LOAD_TEXELS);
                data   <= TEXELS(step - LOAD_TEXELS);
            when SET_UP =>
                offset <= GPU_PALETTE;  -- the backdrop
                data   <= x"00114477";
            when SET_UP + 1 =>
                offset <= GPU_PALETTE + 4;
                data   <= x"00ff9922";
            when SET_UP + 2 =>
                offset <= GPU_SPRITE_TABLE + GPU_SPRITE_SIZE;
                data   <= field(GPU_SPRITE_SIZE_WIDTH, SIDE) or field(GPU_SPRITE_SIZE_HEIGHT, SIDE);
            when SET_UP + 3 =>
                offset <= GPU_SPRITE_TABLE + GPU_SPRITE_IMAGE;
                data   <= field(GPU_SPRITE_IMAGE_STRIDE, kakel_word'length);
            when SET_UP + 4 =>
                offset <= GPU_DISPLAY;
                data   <= field(GPU_DISPLAY_PICTURE, 1) or field(GPU_DISPLAY_LOW_RES, 1) or
                          field(GPU_DISPLAY_SPRITES, 1);
            when SET_UP + 5 =>
                offset <= GPU_IRQ_ENABLE;
                data   <= field(GPU_EVENTS_VBLANK, 1);
            when EACH_FRAME =>
                offset <= GPU_EVENTS;  -- lowers irq
                data   <= field(GPU_EVENTS_VBLANK, 1);
            when EACH_FRAME + 1 =>
                offset <= GPU_SPRITE_TABLE + GPU_SPRITE_POSITION;
                data   <= field(GPU_SPRITE_POSITION_X, x) or field(GPU_SPRITE_POSITION_Y, y);
            when others =>
                offset <= GPU_SPRITE_TABLE + GPU_SPRITE_STYLE;
                data   <= field(GPU_SPRITE_STYLE_BPP, GPU_BPP_1) or
                          field(GPU_SPRITE_STYLE_ORIENTATION, orientation);
        end case;
    end process;

    control : process (clk)
        procedure bounce(signal place : inout coordinate; signal back : inout boolean;
                         last : natural) is
        begin
            if place = last or (back and place /= 0) then
                place <= place - SPEED;
                back  <= true;
            else
                place <= place + SPEED;
                back  <= false;
            end if;
        end procedure;
    begin
        if rising_edge(clk) then
            if rst = '1' then
                step       <= 0;
                x          <= 300;
                y          <= 218;
                going_left <= false;
                going_up   <= false;
            elsif step /= IDLE then
                if ready = '1' then
                    step <= step + 1;
                end if;
            elsif irq = '1' then
                bounce(x, going_left, GPU_WIDTH / 2 - SIDE);
                bounce(y, going_up, GPU_HEIGHT / 2 - SIDE);
                step <= EACH_FRAME;
            end if;
        end if;
    end process;
end architecture;
