#include "formats/export/usd/usd_material.hpp"

#include <fmt/format.h>

namespace cloth {
namespace {

constexpr std::string_view kUsdSurface = R"(
        def Material "material"
        {{
            token outputs:surface.connect = <{parent}/material/surface.outputs:surface>

            def Shader "surface"
            {{
                uniform token info:id = "UsdPreviewSurface"
                color3f inputs:diffuseColor{color}
                float inputs:opacity = {opacity:.6g}
                float inputs:roughness = 0.85
                token outputs:surface
            }}
{texture}        }}
)";

constexpr std::string_view kUsdTexture = R"(
            def Shader "uv"
            {{
                uniform token info:id = "UsdPrimvarReader_float2"
                string inputs:varname = "st"
                float2 outputs:result
            }}

            def Shader "image"
            {{
                uniform token info:id = "UsdUVTexture"
                asset inputs:file = @./{image}@
                token inputs:sourceColorSpace = "sRGB"
                float2 inputs:st.connect = <{parent}/material/uv.outputs:result>
                token inputs:wrapS = "{wrap}"
                token inputs:wrapT = "{wrap}"
                float3 outputs:rgb
            }}
)";

}  // namespace

std::string usdMaterial(std::string_view parent, glm::dvec4 linearColor, std::string_view image, bool tiles) {
  std::string color = fmt::format(" = ({:.6g},{:.6g},{:.6g})", linearColor.r, linearColor.g, linearColor.b);
  std::string texture;
  if (!image.empty()) {
    color = fmt::format(".connect = <{}/material/image.outputs:rgb>", parent);
    texture = fmt::format(kUsdTexture, fmt::arg("image", image), fmt::arg("parent", parent),
                          fmt::arg("wrap", tiles ? "repeat" : "clamp"));
  }
  return fmt::format(kUsdSurface, fmt::arg("parent", parent), fmt::arg("color", color),
                     fmt::arg("opacity", linearColor.a), fmt::arg("texture", texture));
}

}  // namespace cloth
