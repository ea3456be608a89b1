#version 330 core
// The drape is already lit by its hill shading.
in vec2 drapeAt;
in float haze;

uniform sampler2D drape;
uniform vec3 sky;

out vec4 fragment;

void main()
{
    fragment = vec4(mix(texture(drape, drapeAt).rgb, sky, haze), 1.0);
}
