"""cocotb tests of bridges_bench.v. tests/bus_bridges.bats runs each in a folder with script.txt."""

import logging
import random
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import cocotb
from cocotb.triggers import ClockCycles, RisingEdge, Timer
from cocotbext.axi import AxiLiteBus, AxiLiteMaster, AxiResp
from cocotbext.wishbone.driver import WBOp, WishboneMaster
from simple_port import SimplePort

EVENTS, IRQ_ENABLE, RASTER, TILE_MEMORY = 0x08, 0x0C, 0x10, 0x80000
VBLANK_EVENT = 2
FIRST_DRAW_SPAN_NS = 20 * 70_400


class Access(NamedTuple):
    writes: bool
    address: int
    size: int
    value: int


def script():
    lines = map(str.split, Path("script.txt").read_text().splitlines())
    return [Access(kind == "write", *(int(word, 16) for word in rest)) for kind, *rest in lines]


async def sleep(dut, trigger):
    dut.mastering.value = 0
    await trigger
    dut.mastering.value = 1
    await ClockCycles(dut.master_clk, 2)


async def start(dut):
    """Resets, and waits until rows are being drawn, so that the GPU stalls its bus too."""
    await ClockCycles(dut.master_clk, 4)
    dut.rst.value = 0
    await sleep(dut, Timer(FIRST_DRAW_SPAN_NS, "ns"))


async def capture_frame(dut):
    assert dut.full_clocks.value != 0, "the GPU's queue never filled"
    dut.capturing.value = 1
    await sleep(dut, RisingEdge(dut.captured))


class PipelinedMaster(WishboneMaster):
    _optional_signals = ["sel", "stall"]


class ClassicMaster(WishboneMaster):
    _optional_signals = ["sel"]


def wishbone_operation(access):
    lane = access.address % 4
    return WBOp(
        adr=access.address // 4,
        dat=access.value << 8 * lane if access.writes else None,
        sel=(1 << access.size) - 1 << lane,
        idle=random.choice([0, 0, 0, 1, 2, 5]),
    )


async def draw_through_wishbone(dut, master):
    await start(dut)
    accesses = script()
    while accesses:
        length = random.randint(1, 20)
        cycle, accesses = accesses[:length], accesses[length:]
        results = await master.send_cycle([wishbone_operation(access) for access in cycle])
        for access, result in zip(cycle, results, strict=True):
            assert access.writes or result.datrd == access.value, access
    await capture_frame(dut)


@cocotb.test
async def wishbone_classic(dut):
    await draw_through_wishbone(dut, ClassicMaster(dut, "wb", dut.master_clk))


@cocotb.test
async def wishbone_pipelined(dut):
    await draw_through_wishbone(dut, PipelinedMaster(dut, "wb", dut.master_clk))


@cocotb.test
async def wishbone_abandoned(dut):
    master = ClassicMaster(dut, "wb", dut.master_clk)
    await start(dut)
    await master.send_cycle([WBOp(RASTER // 4, 0x123), WBOp(TILE_MEMORY // 4, 0x456)])
    for patience in range(1, 12):
        dut.wb_cyc.value = dut.wb_stb.value = 1
        dut.wb_adr.value = TILE_MEMORY // 4
        for _ in range(patience):
            await RisingEdge(dut.master_clk)
            if dut.wb_ack.value:
                break
        dut.wb_cyc.value = dut.wb_stb.value = 0
        (result,) = await master.send_cycle([WBOp(RASTER // 4)])
        assert result.datrd == 0x123


@cocotb.test
async def wishbone_back_to_back(dut):
    """The library's master waits for each ACK. This one asks again as soon as STALL allows."""
    await start(dut)
    words = [random.getrandbits(32) for _ in range(80)]
    requests = [(we, *place) for we in (1, 0) for place in enumerate(words, TILE_MEMORY // 4)]
    answers = []
    dut.wb_cyc.value = 1
    dut.wb_sel.value = 0xF
    while len(answers) < 2 * len(words):
        dut.wb_stb.value = bool(requests)
        if requests:
            dut.wb_we.value, dut.wb_adr.value, dut.wb_datwr.value = requests[0]
        await RisingEdge(dut.master_clk)
        if not dut.wb_stall.value:
            del requests[:1]
        if dut.wb_ack.value:
            answers.append(int(dut.wb_datrd.value))
    assert answers[len(words) :] == words


def pauses():
    while True:
        yield from [False] * random.randint(1, 12)
        yield from [True] * random.choice([1, 1, 2, 3, 6, 25])


def stalling_axi_master(dut):
    logging.getLogger(f"cocotb.{dut._name}.axi").setLevel(logging.WARNING)
    master = AxiLiteMaster(AxiLiteBus.from_prefix(dut, "axi"), dut.master_clk)
    writer, reader = master.write_if, master.read_if
    for channel in writer.aw_channel, writer.w_channel, writer.b_channel:
        channel.set_pause_generator(pauses())
    for channel in reader.ar_channel, reader.r_channel:
        channel.set_pause_generator(pauses())
    return master


async def axi_access(master, access):
    data = access.value.to_bytes(access.size, "little")
    if access.writes:
        response = await master.write(access.address, data)
    else:
        response = await master.read(access.address, access.size)
        assert response.data == data, access
    assert response.resp == AxiResp.OKAY


async def axi_at_once(master, accesses):
    for task in [cocotb.start_soon(axi_access(master, access)) for access in accesses]:
        await task


@cocotb.test
async def axi(dut):
    master = stalling_axi_master(dut)
    await start(dut)
    # AXI keeps writes in order and reads in order, but not the one with the other.
    for _, run in groupby(script(), lambda access: access.writes):
        await axi_at_once(master, run)
    await capture_frame(dut)


@cocotb.test
async def axi_reads_among_writes(dut):
    master = stalling_axi_master(dut)
    await start(dut)
    writes = [Access(True, TILE_MEMORY + 4 * n, 4, random.getrandbits(32)) for n in range(80)]
    reads = [write._replace(writes=False) for write in writes]
    await axi_at_once(master, writes[:40])
    await axi_at_once(master, writes[40:] + reads[:40])
    await axi_at_once(master, reads[40:])


async def draw_through_port(dut, port):
    await start(dut)
    for access in script():
        if access.writes:
            await port.store(access.address, access.size, access.value)
        else:
            assert await port.fetch(access.address) == access.value, access
    await port.store(IRQ_ENABLE, 1, VBLANK_EVENT)
    assert await port.wait() == 0

    await capture_frame(dut)
    assert await port.wait() == port.IRQ and dut.port_irq.value
    await port.store(EVENTS, 1, VBLANK_EVENT)
    assert await port.wait() == 0 and not dut.port_irq.value


@cocotb.test
async def port_8(dut):
    await draw_through_port(dut, SimplePort(dut, 1))


@cocotb.test
async def port_16(dut):
    await draw_through_port(dut, SimplePort(dut, 2))
