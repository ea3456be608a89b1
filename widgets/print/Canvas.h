#pragma once

#include <QImage>

#include <glm/glm.hpp>

#include <array>
#include <vector>

namespace defilade {

/// A piece of a picture in which triangles hide one another by depth, as they do in OpenGL.
class Canvas {
public:
    struct Corner {
        glm::dvec4 clip;
        glm::vec2 at; ///< on the map
        glm::vec3 colour;
    };

    /// `pixels` of a picture of that size.
    Canvas(QSize picture, QRect pixels, QRgb background)
        : m_picture(picture),
          m_pixels(pixels),
          m_image(pixels.size(), QImage::Format_RGB32),
          m_depths(std::size_t(pixels.width()) * pixels.height(), 1)
    {
        m_image.fill(background);
    }

    const QImage& image() const { return m_image; }

    /// Only if it faces the camera. `shade(at, colour)` gives each pixel's colour, or 0 to leave it out.
    template <typename Shade>
    void fill(const Corner& a, const Corner& b, const Corner& c, const Shade& shade)
    {
        const auto ahead = [](const Corner* corner) { return corner->clip.z + corner->clip.w; };
        if (ahead(&a) > 0 && ahead(&b) > 0 && ahead(&c) > 0) {
            fillAhead(a, b, c, shade);
            return;
        }
        std::array<Corner, 4> cut{};
        std::size_t count = 0;
        for (const auto& [from, to] : {std::pair{&a, &b}, {&b, &c}, {&c, &a}}) {
            if (ahead(from) > 0)
                cut[count++] = *from;
            if (const double share = ahead(from) / (ahead(from) - ahead(to));
                (ahead(from) > 0) != (ahead(to) > 0))
                cut[count++] = {glm::mix(from->clip, to->clip, share), glm::mix(from->at, to->at, share),
                                glm::mix(from->colour, to->colour, share)};
        }
        for (std::size_t last = 2; last < count; ++last)
            fillAhead(cut[0], cut[last - 1], cut[last], shade);
    }

    static glm::dvec2 placeOf(const glm::dvec4& clip, QSize picture)
    {
        return {(1 + clip.x / clip.w) * picture.width() / 2, (1 - clip.y / clip.w) * picture.height() / 2};
    }

private:
    template <typename Shade>
    void fillAhead(const Corner& a, const Corner& b, const Corner& c, const Shade& shade)
    {
        const glm::dvec2 corner(m_pixels.left() + 0.5, m_pixels.top() + 0.5);
        const glm::dvec2 p = placeOf(a.clip, m_picture) - corner;
        const glm::dvec2 q = placeOf(b.clip, m_picture) - corner;
        const glm::dvec2 r = placeOf(c.clip, m_picture) - corner;
        const auto side = [](glm::dvec2 from, glm::dvec2 to, glm::dvec2 point) {
            return (to.y - from.y) * (point.x - from.x) - (to.x - from.x) * (point.y - from.y);
        };
        const double area = side(p, q, r);
        const glm::dvec2 first = glm::max(glm::ceil(glm::min(p, glm::min(q, r))), 0.0);
        const glm::dvec2 last =
            glm::min(glm::max(p, glm::max(q, r)), glm::dvec2(m_pixels.width() - 1, m_pixels.height() - 1));
        if (area <= 0 || first.x > last.x || first.y > last.y)
            return;
        const glm::dvec3 nearness(1 / a.clip.w, 1 / b.clip.w, 1 / c.clip.w);
        const glm::dvec3 depths = glm::dvec3(a.clip.z, b.clip.z, c.clip.z) * nearness;
        const glm::dvec3 step = glm::dvec3(r.y - q.y, p.y - r.y, q.y - p.y) / area;
        for (int y = int(first.y); y <= int(last.y); ++y) {
            auto* row = reinterpret_cast<QRgb*>(m_image.scanLine(y));
            double* nearest = &m_depths[std::size_t(y) * m_pixels.width()];
            const glm::dvec2 start(first.x, y);
            glm::dvec3 shares = glm::dvec3(side(q, r, start), side(r, p, start), side(p, q, start)) / area;
            for (int x = int(first.x); x <= int(last.x); ++x, shares += step) {
                const double depth = glm::dot(shares, depths);
                if (std::min({shares.x, shares.y, shares.z}) < -1e-9 || depth >= nearest[x])
                    continue;
                const glm::vec3 weights(shares * nearness / glm::dot(shares, nearness));
                if (const QRgb colour =
                        shade(a.at * weights.x + b.at * weights.y + c.at * weights.z,
                              a.colour * weights.x + b.colour * weights.y + c.colour * weights.z)) {
                    row[x] = colour;
                    nearest[x] = depth;
                }
            }
        }
    }

    QSize m_picture;
    QRect m_pixels;
    QImage m_image;
    std::vector<double> m_depths;
};

} // namespace defilade
