/** A bot's run: a minute that shows flyers and a night. */
export const BOT_RUN =
  'r1.ao4o0n7odndo6o3o9o2nakmgpfugpfjmgpfo8pfq4pfjo8pfv6pfv2pfjk4pftepft6pfnapfjmgpfp6pfjigpfr2pfr6pfjm8pfrapfo0pfs0pfjk4pfo4pfsco2jicpfsgpfsgpfo4pfpapfjkcngq4pfp6pfmcpfjj6pfm0pfo0pfm8pfjk8pfnangq8pfocpfq4pfjicn3sg.0ch6ek5';
