"""Uses kakel_simple_port as docs/embedding/buses.md tells a CPU to."""

from cocotb.triggers import RisingEdge


class SimplePort:
    ADDRESS_0, ADDRESS_1, ADDRESS_2, CONTROL, DATA, WORD, BYTE = range(7)
    STATUS, FETCHED = 3, 4
    BUSY, LOST, IRQ = 1, 2, 4
    FETCH = 1
    SAFE_ACCESSES = 16

    def __init__(self, dut, width_bytes):
        self.dut = dut
        self.width = width_bytes
        self.address = 0
        self.room = 0

    async def read(self, register):
        self.dut.port_register.value = register
        await RisingEdge(self.dut.master_clk)
        return int(self.dut.port_read_data.value)

    async def write(self, register, value):
        self.dut.port_write.value = 1
        self.dut.port_write_data.value = value % 256**self.width
        await self.read(register)
        self.dut.port_write.value = 0

    async def wait(self):
        """Returns STATUS, once it is not BUSY."""
        while (status := await self.read(self.STATUS)) & self.BUSY:
            pass
        self.room = self.SAFE_ACCESSES
        return status

    async def begin(self, address, size):
        """Sets the address only if auto-increment has not, and only its bytes that are not 0."""
        if not self.room:
            await self.wait()
        self.room -= 1
        if address != self.address:
            for byte in range(0, 3, self.width):
                if byte == 0 or address >> 8 * byte:
                    await self.write(self.ADDRESS_0 + byte, address >> 8 * byte)
        self.address = address + size

    async def store(self, address, size, value):
        await self.begin(address, size)
        register = self.WORD if size == 4 else self.BYTE if size < self.width else self.DATA
        if size == 2 and self.width == 1:
            await self.write(self.WORD, value)
            await self.write(self.DATA, value >> 8)
        else:
            for byte in range(0, size, self.width):
                await self.write(register, value >> 8 * byte)

    async def fetch(self, address):
        await self.begin(address, 4)
        await self.write(self.CONTROL, self.FETCH)
        await self.wait()
        word = 0
        for byte in range(0, 4, self.width):
            word |= await self.read(self.FETCHED + byte) << 8 * byte
        return word
