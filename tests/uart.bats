@test "the UART's receiver flags overruns, allows 3% in rate, and ignores noise" {
    iverilog -g2001 -Irtl -o "$BATS_TEST_TMPDIR/bench" tests/uart_bench.v rtl/soc/kakel_uart.v
    vvp "$BATS_TEST_TMPDIR/bench" | grep received > "$BATS_TEST_TMPDIR/seen"
    diff - "$BATS_TEST_TMPDIR/seen" << END
unread: 22 received 1 overrun 1
read again: 22 received 0 overrun 0
read just in time: 22 received 1 overrun 0
read too late: 22 received 0 overrun 0
3% fast: 55 received 1 overrun 0
3% slow: 2a received 1 overrun 0
no stop bit: 2a received 0 overrun 0
break: 2a received 0 overrun 0
glitch: 2a received 0 overrun 0
END
}
