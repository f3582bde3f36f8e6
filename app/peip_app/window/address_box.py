"""The choice of who can reach a server: this computer alone, or one of its networks."""

from PySide6.QtWidgets import QComboBox

from peip_app.online.addresses import THIS_COMPUTER, network_addresses
from peip_app.translation import tr


class AddressBox(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Who can reach it"))
        self.addItem(tr("This computer only"), THIS_COMPUTER)
        for address, interface in network_addresses().items():
            caption = tr("The local network: {address} ({name})", address=address, name=interface)
            self.addItem(caption, address)

    @property
    def address(self) -> str:
        return str(self.currentData())
