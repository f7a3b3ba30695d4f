// The bundler gives a shader as its text.
declare module '*.glsl' {
  export default '' as string;
}
declare module '*.vert' {
  export default '' as string;
}
declare module '*.frag' {
  export default '' as string;
}
