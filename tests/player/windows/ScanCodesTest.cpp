#include "platform/ScanCodes.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

class ScanCodesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKeyIsKnownByItsPlace()
    {
        const std::map<unsigned, std::string_view> keys{{0x11, "KeyW"},
                                                        {0x39, "Space"},
                                                        {0x48, "Numpad8"},
                                                        {0xe048, "ArrowUp"},
                                                        {0x1c, "Enter"},
                                                        {0xe01c, "NumpadEnter"},
                                                        {0x1d, "ControlLeft"},
                                                        {0xe01d, "ControlRight"},
                                                        {0x45, "Pause"},
                                                        {0xe045, "NumLock"},
                                                        {0x73, "IntlRo"},
                                                        {0x7d, "IntlYen"},
                                                        {0x79, "Convert"},
                                                        {0x58, "F12"},
                                                        {0x67, ""},
                                                        {0xe020, ""}};
        for (const auto& [scanCode, code] : keys)
            QCOMPARE(keyCodeAt(scanCode), code);
    }
};

TSUMIKI_TEST(ScanCodesTest)
#include "ScanCodesTest.moc"
