// Gathers a frame's collisions from the pixels that enter the mixer, and keeps the last frame's.
`default_nettype none
module gpu_collisions (
    input  wire        clk, rst,
    input  wire        before_frame,
    input  wire [3:0]  collide,                   // the layers that count

    input  wire        first_valid, second_valid,  // layers 0 and 2 are here; layers 1 and 3
    input  wire [5:0]  classes,                   // of the sprites at this pixel
    input  wire        clear_0, clear_1,          // of each pair's pixel

    output wire        collided,                  // so far in this frame
    output reg  [14:0] class_hits,
    output reg  [23:0] layer_hits
);
    function [5:0] if_so(input condition, input [5:0] value);
        if_so = condition ? value : 6'd0;
    endfunction

    reg [14:0] new_class_hits;
    reg [23:0] new_layer_hits;

    assign collided = new_class_hits != 15'd0 || new_layer_hits != 24'd0;

    always @(posedge clk) begin : gather
        reg [3:0] met;

        if (before_frame) begin
            class_hits <= new_class_hits;
            layer_hits <= new_layer_hits;
        end

        if (classes != 6'd0)
            if (first_valid || second_valid) begin
                met = collide & {second_valid && !clear_1, first_valid && !clear_1,
                                 second_valid && !clear_0, first_valid && !clear_0};
                new_layer_hits <= new_layer_hits | {if_so(met[3], classes), if_so(met[2], classes),
                                                    if_so(met[1], classes), if_so(met[0], classes)};
                new_class_hits <= new_class_hits | {{5{classes[5]}} & classes[4:0],
                                                    {4{classes[4]}} & classes[3:0],
                                                    {3{classes[3]}} & classes[2:0],
                                                    {2{classes[2]}} & classes[1:0],
                                                    classes[1] & classes[0]};
            end

        if (before_frame || rst) begin
            new_class_hits <= 15'd0;
            new_layer_hits <= 24'd0;
        end
        if (rst) begin
            class_hits <= 15'd0;
            layer_hits <= 24'd0;
        end
    end
endmodule
`default_nettype wire
