#pragma once

#include "media/GltfJson.h"

#include <QtEndian>

namespace tsumiki {

/// Takes little-endian numbers and runs of bytes off the front of a file. Reading past its end throws.
class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes) : m_rest(bytes) {}

    QByteArrayView rest() const { return m_rest; }
    QByteArrayView take(qint64 count)
    {
        if (count < 0 || count > m_rest.size())
            throw gltf::Fault(Text::tr("the file is cut short"));
        return std::exchange(m_rest, m_rest.sliced(count)).first(count);
    }
    template<typename Number> Number read() { return qFromLittleEndian<Number>(take(sizeof(Number)).data()); }

private:
    QByteArrayView m_rest;
};

} // namespace tsumiki
