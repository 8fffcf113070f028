// For Yosys's techmap: a Xilinx LUT as one look-up, which simulates much faster than the tree of
// multiplexers in Yosys's model.
(* techmap_celltype = "LUT1 LUT2 LUT3 LUT4 LUT5 LUT6" *)
module lut_table #(
    parameter INIT = 0
) (
    input  wire I0, I1, I2, I3, I4, I5,
    output wire O
);
    parameter _TECHMAP_CELLTYPE_ = "";
    localparam INPUTS = _TECHMAP_CELLTYPE_[3:0];  // the name's last digit

    wire [5:0] inputs = {I5, I4, I3, I2, I1, I0};

    \$lut #(.WIDTH(INPUTS), .LUT(INIT)) _TECHMAP_REPLACE_ (.A(inputs[INPUTS-1:0]), .Y(O));
endmodule
